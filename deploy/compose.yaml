# Tenbou behind Caddy. Settings go in .env, beside this file: see docs/deploy.md.
name: tenbou

x-service: &service
  restart: unless-stopped
  logging:
    driver: local  # it rotates, unlike the default

services:
  tenbou:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      TENBOU_URL: https://${TENBOU_DOMAIN:?write TENBOU_DOMAIN=tenbou.example.org in deploy/.env}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  caddy:
    <<: *service
    image: caddy:2.11
    # Through a published port, every IPv6 visitor can seem to come from Docker's own address.
    network_mode: host
    environment:
      TENBOU_DOMAIN: ${TENBOU_DOMAIN}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  postgres:
    <<: *service
    image: postgres:17
    profiles: [postgres]
    environment:
      POSTGRES_USER: tenbou
      POSTGRES_PASSWORD: ${PGPASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it first sets itself up, it answers on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tenbou]
      interval: 5s
      start_period: 1m

volumes:
  data:
  certificates:
  postgres:
