FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY Cargo.toml Cargo.lock ./
COPY src src
# Cargo wants to see every target that the manifest names.
COPY benches benches
# Naming the target keeps the static flag away from build scripts and macros.
# A static binary must be told to get its secrets from the kernel, or it needs /dev/urandom.
RUN target="$(rustc --print host-tuple)" \
 && RUSTFLAGS='-C target-feature=+crt-static --cfg getrandom_backend="linux_getrandom"' \
    cargo build --release --locked --target "$target" \
 && mv "target/$target/release/alley" /alley \
 && rm -r target \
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
