"""Drawing a map that we have no painting of, from its provinces' places and borders."""
