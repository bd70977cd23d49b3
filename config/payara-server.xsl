<?xml version="1.0" encoding="UTF-8"?>
<!--
  Prepares a Payara Server 6 domain for the hub. Apply it to domain.xml before the domain's first start.
  Two listeners remain, HTTP and admin, both on loopback; nothing looks for peers or calls home.
-->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:param name="address" select="'127.0.0.1'"/>
  <xsl:param name="port" select="8080"/>
  <xsl:param name="admin-port" select="4848"/>

  <xsl:template match="@* | node()">
    <xsl:copy>
      <xsl:apply-templates select="@* | node()"/>
    </xsl:copy>
  </xsl:template>

  <xsl:template match="config[@name = 'server-config']">
    <xsl:copy>
      <xsl:apply-templates select="@* | node()[not(self::hazelcast-config-specific-configuration or self::microprofile-metrics-configuration)]"/>
      <hazelcast-config-specific-configuration enabled="false"/>
      <phone-home-runtime-configuration enabled="false"/>
      <microprofile-healthcheck-configuration enabled="false"/>
      <microprofile-metrics-configuration enabled="false"/>
      <microprofile-openapi-configuration enabled="false"/>
      <jms-service type="DISABLED"/>
      <!-- A pool has room for every session of a message bean. -->
      <ejb-container max-pool-size="256">
        <ejb-timer-service/>
      </ejb-container>
      <mdb-container max-pool-size="256"/>
    </xsl:copy>
  </xsl:template>

  <xsl:template match="config[@name = 'server-config']//network-listeners">
    <network-listeners>
      <network-listener name="http-listener-1" address="{$address}" port="{$port}" protocol="http-listener-1" transport="tcp" thread-pool="http-thread-pool"/>
      <network-listener name="admin-listener" address="127.0.0.1" port="{$admin-port}" protocol="admin-listener" transport="tcp" thread-pool="admin-thread-pool"/>
    </network-listeners>
  </xsl:template>

  <xsl:template match="config[@name = 'server-config']//virtual-server[@id = 'server']">
    <virtual-server id="server" network-listeners="http-listener-1"/>
  </xsl:template>

  <!-- A connection serves any number of requests, and an upload may take as long as it keeps sending. -->
  <xsl:template match="protocol[@name = 'http-listener-1']/http">
    <http default-virtual-server="server" max-connections="-1" request-timeout-seconds="-1" comet-support-enabled="false">
      <file-cache enabled="false"/>
    </http>
  </xsl:template>

  <xsl:template match="thread-pool[@name = 'http-thread-pool']">
    <thread-pool name="http-thread-pool" min-thread-pool-size="16" max-thread-pool-size="200" max-queue-size="4096"/>
  </xsl:template>

  <xsl:template match="iiop-listener | jmx-connector">
    <xsl:copy>
      <xsl:apply-templates select="@*"/>
      <xsl:attribute name="address">127.0.0.1</xsl:attribute>
      <xsl:attribute name="enabled">false</xsl:attribute>
      <xsl:apply-templates select="node()"/>
    </xsl:copy>
  </xsl:template>

  <!-- This one would start the OSGi telnet shell. -->
  <xsl:template match="jvm-options[contains(., 'additionalOSGiBundlesToStart')]"/>

  <xsl:template match="jvm-options[starts-with(., '-Xmx')]">
    <jvm-options>-Xmx1g</jvm-options>
  </xsl:template>
</xsl:stylesheet>
