name: scala40

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      SCALA40_DB: /data/scala40.db # Wins over .env: anywhere else, an upgrade would lose it.
    volumes:
      - data:/data
    restart: unless-stopped
    init: true # So that a stop is heard during start-up too.
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local # It rotates, where the default fills the disk.

volumes:
  data:
