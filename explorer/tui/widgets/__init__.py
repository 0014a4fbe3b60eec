"""The parts that the views and the frame are made of."""
