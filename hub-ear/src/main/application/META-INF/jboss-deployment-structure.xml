<?xml version="1.0" encoding="UTF-8"?>
<!-- On WildFly the hub uses its own Jackson, and its beans need the adapter's classes. -->
<jboss-deployment-structure xmlns="urn:jboss:deployment-structure:1.3">
  <ear-exclusions-cascaded-to-subdeployments>true</ear-exclusions-cascaded-to-subdeployments>
  <deployment>
    <exclusions>
      <module name="com.fasterxml.jackson.core.jackson-annotations"/>
      <module name="com.fasterxml.jackson.core.jackson-core"/>
      <module name="com.fasterxml.jackson.core.jackson-databind"/>
      <module name="com.fasterxml.jackson.datatype.jackson-datatype-jsr310"/>
      <module name="org.jboss.resteasy.resteasy-jackson2-provider"/>
    </exclusions>
    <dependencies>
      <module name="deployment.hub-rar.rar" export="true"/>
      <module name="jdk.net" export="true"/>
      <module name="jdk.unsupported" export="true"/>
    </dependencies>
  </deployment>
</jboss-deployment-structure>
