"""Reading a file of play: a log, a sheet saved as text, or a workbook."""
