"""From a posting to proof: gaps, roadmap, interviews, resume and jobs."""
