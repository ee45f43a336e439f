"""How a student tends to fail, observed from behaviour alone."""
