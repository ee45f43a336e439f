"""The hint ladder, praise, and questions to the mentor."""
