"""The one table of commands, behind the prompt, the palette, the REPL, `-c` and pipes."""
