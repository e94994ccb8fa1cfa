"""What every game shares: the protocol, dice, playthroughs, saves and transcripts."""
