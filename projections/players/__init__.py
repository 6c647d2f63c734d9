"""Who the players are: the `register` of names, the `directory` that names them, and the `people` meant by a name."""
