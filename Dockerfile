FROM --platform=$BUILDPLATFORM golang:1.26-bookworm AS build
WORKDIR /source
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION=unreleased
RUN --mount=type=cache,target=/root/.cache/go-build \
    TARGETS=$TARGETOS/$TARGETARCH OUT=/release scripts/release.sh && \
    mkdir /usher && tar -C /usher --strip-components 1 -xzf /release/*.tar.gz

FROM debian:bookworm-slim
# PostgreSQL is for running with no --database-url.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates postgresql-15 && \
    rm -rf /var/lib/apt/lists/* && \
    useradd --uid 10001 --user-group --home-dir /data usher && install -d -m 700 -o usher -g usher /data
COPY --from=build /usher/usher /usr/local/bin/usher
COPY --from=build /usher/LICENSE /usr/share/doc/usher/LICENSE
COPY --from=build /usher/licences /usr/share/doc/usher/licences
USER usher
WORKDIR /data
ENV USHER_DATA=/data USHER_LISTEN=:8080
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["usher"]
CMD ["serve"]
