FROM python:3.11-slim
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY engine engine
COPY app app
COPY static static
COPY templates templates
RUN pip install --no-cache-dir --constraint constraints.txt . && useradd --create-home separatrix
USER separatrix
WORKDIR /home/separatrix
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/api/v1/health')"]
CMD ["separatrix", "--host", "0.0.0.0", "--no-browser"]
