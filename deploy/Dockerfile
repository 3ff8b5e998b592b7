# Built from the top of the checkout: docker build --file deploy/Dockerfile .
FROM python:3.14-slim AS build
WORKDIR /src
COPY . .
# The versions that are tested. A file of constraints may not hold the `-e .` line.
RUN grep == requirements.txt > constraints.txt \
    && python -m venv /opt/tenbou \
    && /opt/tenbou/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres]'

FROM python:3.14-slim
# A new volume takes its owner from this folder.
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data tenbou \
    && install --directory --owner tenbou --group tenbou --mode 700 /data
COPY --from=build /opt/tenbou /opt/tenbou
ENV PATH=/opt/tenbou/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TENBOU_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
# An upgrade backs up and migrates before the site answers.
HEALTHCHECK --start-period=5m --timeout=10s \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["tenbou"]
CMD ["serve", "--host", "0.0.0.0"]
