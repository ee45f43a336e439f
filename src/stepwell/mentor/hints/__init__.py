"""The hint ladder, and questions to the mentor."""
