"""The rules without words. `rules.Rules` is the way in; S1 to S30 in comments are the house rules of the manual."""
