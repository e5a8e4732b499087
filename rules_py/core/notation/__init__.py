"""Dice as books print them. A calculator whose dice are all plain never imports this."""
