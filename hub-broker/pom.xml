<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.crossdock</groupId>
    <artifactId>crossdock</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>hub-broker</artifactId>
  <packaging>jar</packaging>
  <description>Log-in, permissions and the sender's stamp for an Artemis broker, embedded or external</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.artemis</groupId>
      <artifactId>artemis-server</artifactId>
      <version>${artemis.version}</version>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.artemis</groupId>
      <artifactId>artemis-stomp-protocol</artifactId>
      <version>${artemis.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>hub-broker</finalName>
  </build>
</project>
