"""Games in a pseudo-terminal, as a person plays them."""

import os
import re
import sys

import pytest

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminal for pexpect")
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3[0-8]|9[0-7])(?:;\d+)*m")


class Terminal:
    def __init__(self, *arguments, **environment):
        environment = {**os.environ, "TERM": "xterm", **environment}
        self.child = pexpect.spawn(
            sys.executable, ["-m", "storyrunner", *arguments], env=environment, encoding="utf-8", timeout=60
        )
        self.child.delaybeforesend = None
        self.shown = ""

    def see(self, text):
        """Answers each question about the cursor on the way, as a terminal would."""
        while True:
            asked = self.child.expect_exact([text, "\x1b[6n"])
            self.shown += self.child.before + self.child.after
            if not asked:
                return
            self.child.send("\x1b[10;1R")

    def type(self, keys, then):
        self.see("\x1b[?2004h")  # the prompt is reading keys
        self.child.send(keys)
        self.see(then)

    def ended(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        return self.child.exitstatus


def test_a_newcomer_plays_from_the_menu_to_an_ending_with_a_break():
    game = Terminal("--rolls", "6,6,6,6")
    game.type("back-door\r", "What is your puppy called?")
    game.type("Bo\r", "What kind of puppy is Bo?")
    game.type("\r", "look like?")
    game.type("\r", "marks [ ][ ][ ]")
    game.child.send("nose t\t")
    game.see("latch open")
    game.child.send("\r")
    game.see("Try it?")
    game.type("yes\r", "The latch lifts")
    game.type("\x03", "Your game is saved.")
    assert game.ended() == 0
    assert COLOUR.search(game.shown)

    game = Terminal(NO_COLOR="1")
    game.see("Continue your last game of The Back Door")
    game.type("\r", "Cold tiles")
    game.type("go north\r", "The Keeper sits")
    game.type("1\r", "sneak past")
    game.type("y\r", "one claw at a time")
    game.type("go out\r", "You have found 1 of 2 endings.")
    game.type("\x04", "Goodbye.")
    assert game.ended() == 0
    assert not COLOUR.search(game.shown)


def test_plain_writes_whole_lines_and_a_killed_game_goes_on():
    game = Terminal("play", "back-door", "--plain", "--puppy", "husky")
    game.see("Type help for more.")
    game.child.sendline("take spoon")
    game.see("You could:")
    game.child.kill(9)
    game.ended()
    assert "\x1b" not in game.shown

    game = Terminal("play", "back-door", "--plain", "--continue")
    game.see("Here: Biscuit and a bent nail.")
    game.child.sendeof()
    assert game.ended() == 0
