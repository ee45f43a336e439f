"""A cover note and a request for a referral, made only from evidence."""
