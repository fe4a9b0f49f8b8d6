# From the repository's root: docker build -f deploy/Dockerfile -t scala40 .
FROM python:3.11-slim AS build
WORKDIR /src
COPY requirements.txt ./
RUN python -m venv /opt/scala40 && /opt/scala40/bin/pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY core core
COPY bot bot
RUN /opt/scala40/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --uid 10040 --user-group --home-dir /data --no-create-home scala40 \
    && install -d -o scala40 -g scala40 -m 700 /data
COPY --from=build /opt/scala40 /opt/scala40
ENV PATH=/opt/scala40/bin:$PATH SCALA40_DB=/data/scala40.db
USER 10040:10040
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=30s --start-period=60s CMD ["scala40", "health"]
ENTRYPOINT ["scala40"]
# Docker restarts after any exit, so a rejected token must leave the bot idle and unhealthy.
CMD ["run", "--stay"]
