# Not yet built or run by the project: see docs/college/running.md.
FROM python:3.12-slim AS build
COPY . /source
ENV PIP_CONSTRAINT=/source/constraints.txt PIP_BUILD_CONSTRAINT=/source/constraints.txt
RUN python -m venv /opt/stepwell && /opt/stepwell/bin/pip install --no-cache-dir "/source[ocr,voice]"

FROM python:3.12-slim
# Noto lets resumes print names in Indian and other scripts. The JDK is for students' Java.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk default-jdk-headless \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home stepwell \
    && install -d -o stepwell /data
COPY --from=build /opt/stepwell /opt/stepwell
ENV PATH=/opt/stepwell/bin:$PATH STEPWELL_HOME=/data STEPWELL_CACHE=/data/cache
USER stepwell
WORKDIR /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["stepwell", "serve", "--host", "0.0.0.0"]
