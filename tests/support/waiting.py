import time


def eventually(holds, seconds=60):
    """What `holds` gives, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := holds()):
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.05)
    return found
