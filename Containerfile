# Build it in the unpacked distribution. No container engine has run this file.
FROM eclipse-temurin:25-jdk
RUN useradd --system --create-home --uid 10001 crossdock && install -d -o crossdock /data /files
COPY hub /opt/crossdock/
COPY config /opt/crossdock/config
COPY server /opt/crossdock/server
COPY client /opt/crossdock/client
COPY examples /opt/crossdock/examples
USER crossdock
VOLUME /data
EXPOSE 8080 61616
ENTRYPOINT ["/opt/crossdock/hub"]
CMD ["start", "--data", "/data", "--bind", "0.0.0.0"]
