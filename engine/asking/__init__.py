"""How a question is declared and checked, and the open corpus that it is asked of."""
