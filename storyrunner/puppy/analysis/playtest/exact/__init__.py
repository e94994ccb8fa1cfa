"""Best play, with proven bounds."""
