"""The Festival on screen: the fairground between the events, and its set-up."""
