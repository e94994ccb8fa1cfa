"""Errors that are the user's to correct. The command line prints them without a traceback."""


class UserError(Exception):
    """Bad usage or an unreadable file. The message names the place, the cause and the cure."""

    exit_status = 2
