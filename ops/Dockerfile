FROM python:3.11-slim AS build
RUN python -m venv /opt/cutbook
COPY ops/requirements.txt /source/ops/
RUN /opt/cutbook/bin/pip install --no-cache-dir --requirement /source/ops/requirements.txt
COPY . /source
RUN /opt/cutbook/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home cutbook && install --directory --owner cutbook --mode 700 /keys
COPY --from=build /opt/cutbook /opt/cutbook
ENV PATH=/opt/cutbook/bin:$PATH CUTBOOK_KEYS=/keys
USER cutbook
WORKDIR /home/cutbook
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=6s --start-period=20s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["cutbook"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
