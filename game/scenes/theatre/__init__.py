"""The parts of the replay theatre, which `replay_scene` puts together."""
