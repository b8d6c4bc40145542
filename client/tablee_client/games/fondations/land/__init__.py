"""The land that the sites make, and the sea around it."""
