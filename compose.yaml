# Not yet run by the project: see docs/college.md. Settings, POSTGRES_PASSWORD included, go in .env.
services:
  app:
    build: .
    env_file: .env
    environment:
      STEPWELL_DATABASE_URL: postgresql://stepwell:${POSTGRES_PASSWORD:?}@database/stepwell
      # Safe because the port is published on loopback, where only the TLS proxy reaches it.
      FORWARDED_ALLOW_IPS: "*"
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["app:/data"]
    depends_on:
      database: { condition: service_healthy }
    stop_grace_period: 30s
    restart: unless-stopped
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: stepwell
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "stepwell"]
      interval: 5s
    restart: unless-stopped

volumes:
  app:
  database:
