"""`make bench`: the real program against the loopback fakes. It is not part of the tests."""
