"""pymunk's part: it answers the rules' queries, and each answer is recorded."""
