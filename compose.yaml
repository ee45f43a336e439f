# Not yet run by the project: see docs/college/running.md. Settings, POSTGRES_PASSWORD included, go in .env.
x-app: &app
  build: .
  env_file: .env
  environment:
    STEPWELL_DATABASE_URL: postgresql://stepwell:${POSTGRES_PASSWORD:?}@database/stepwell
    # Safe because the ports are published on loopback, where only the TLS proxy reaches them.
    FORWARDED_ALLOW_IPS: "*"
  volumes: ["app:/data"]
  depends_on:
    database: { condition: service_healthy }
  stop_grace_period: 30s
  restart: unless-stopped

services:
  # One for each core. With a fixed host name, each resumes its own background tasks.
  app:
    <<: *app
    hostname: app
    ports: ["127.0.0.1:8001:8000"]
  app2:
    <<: *app
    hostname: app2
    ports: ["127.0.0.1:8002:8000"]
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
