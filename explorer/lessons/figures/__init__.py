"""The figures that a lesson can name. Each lays out results of the engine for a projector."""
