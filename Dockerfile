FROM rust:1.95-bookworm AS build
WORKDIR /src
# A static binary must be told to get its secrets from the kernel, or it needs /dev/urandom.
ENV RUSTFLAGS='-C target-feature=+crt-static --cfg getrandom_backend="linux_getrandom"'
# Naming the target keeps those flags away from build scripts and macros.
ENV CARGO_BUILD_TARGET=host-tuple

# An empty program builds the dependencies, in a layer that editing the source leaves alone.
COPY Cargo.toml Cargo.lock ./
RUN mkdir src \
 && echo 'fn main() {}' > src/main.rs \
 && cargo build --release --locked

COPY src src
# Cargo goes by file times, and the real main.rs may be older than the empty one.
RUN touch src/main.rs \
 && cargo build --release --locked \
 && mv target/*/release/alley /alley \
 && mkdir /data

FROM scratch
COPY --from=build /alley /alley
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV ALLEY_LISTEN=0.0.0.0:8080 ALLEY_DATABASE_URL=sqlite:///data/alley.db
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s CMD ["/alley", "healthcheck"]
ENTRYPOINT ["/alley"]
