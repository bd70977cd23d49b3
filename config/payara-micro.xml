<?xml version="1.0" encoding="UTF-8"?>
<!-- Payara Micro's domain.xml: one HTTP listener, no data grid, no call home, no MicroProfile endpoints.
     With HUB_TLS_KEYSTORE, the launcher takes the comments that begin with TLS for text. -->
<domain log-root="${com.sun.aas.instanceRoot}/logs" application-root="${com.sun.aas.instanceRoot}/applications" version="10.0">
  <hazelcast-runtime-configuration/>
  <security-configurations>
    <authorization-service default="true" name="authorizationService">
      <security-provider name="simpleAuthorization" type="Simple" provider-name="simpleAuthorizationProvider">
        <authorization-provider-config support-policy-deploy="false" name="simpleAuthorizationProviderConfig"/>
      </security-provider>
    </authorization-service>
  </security-configurations>
  <system-applications/>
  <applications/>
  <resources>
    <!-- Jakarta EE requires a default data source. The hub never opens it. -->
    <jdbc-resource pool-name="H2Pool" jndi-name="jdbc/__default" object-type="system-all"/>
    <jdbc-connection-pool name="H2Pool" datasource-classname="org.h2.jdbcx.JdbcDataSource" res-type="javax.sql.DataSource" steady-pool-size="0">
      <property name="URL" value="jdbc:h2:mem:unused"/>
    </jdbc-connection-pool>
    <context-service jndi-name="concurrent/__defaultContextService" object-type="system-all"/>
    <managed-executor-service jndi-name="concurrent/__defaultManagedExecutorService" object-type="system-all" core-pool-size="0" maximum-pool-size="200" task-queue-capacity="2147483647" long-running-tasks="true"/>
    <managed-scheduled-executor-service jndi-name="concurrent/__defaultManagedScheduledExecutorService" object-type="system-all" core-pool-size="4" long-running-tasks="true"/>
    <managed-thread-factory jndi-name="concurrent/__defaultManagedThreadFactory" object-type="system-all"/>
  </resources>
  <servers>
    <server name="server" config-ref="server-config">
      <resource-ref ref="jdbc/__default"/>
      <resource-ref ref="concurrent/__defaultContextService"/>
      <resource-ref ref="concurrent/__defaultManagedExecutorService"/>
      <resource-ref ref="concurrent/__defaultManagedScheduledExecutorService"/>
      <resource-ref ref="concurrent/__defaultManagedThreadFactory"/>
    </server>
  </servers>
  <configs>
    <config name="server-config">
      <hazelcast-config-specific-configuration enabled="false"/>
      <phone-home-runtime-configuration enabled="false"/>
      <microprofile-healthcheck-configuration enabled="false"/>
      <microprofile-metrics-configuration enabled="false"/>
      <microprofile-openapi-configuration enabled="false"/>
      <microprofile-config/>
      <health-check-service-configuration enabled="false"/>
      <monitoring-service-configuration enabled="false"/>
      <notification-service-configuration enabled="false"/>
      <request-tracing-service-configuration enabled="false"/>
      <admin-service system-jmx-connector-name="system" type="das-and-server">
        <jmx-connector name="system" enabled="false" address="127.0.0.1" port="8686"/>
        <das-config dynamic-reload-enabled="false" autodeploy-enabled="false"/>
      </admin-service>
      <availability-service availability-enabled="false"/>

      <payara-executor-service-configuration/>
      <cdi-service enable-concurrent-deployment="true" pre-loader-thread-pool-size="2"/>
      <connector-service class-loading-policy="global" shutdown-timeout-in-seconds="10"/>
      <!-- A pool has room for every session of a message bean: 128 of them share one commit. -->
      <ejb-container steady-pool-size="0" max-pool-size="256" pool-resize-quantity="8" session-store="${com.sun.aas.instanceRoot}/session-store">
        <ejb-timer-service ejb-timer-service="Dummy"/>
      </ejb-container>
      <mdb-container steady-pool-size="0" max-pool-size="256" pool-resize-quantity="8"/>
      <transaction-service tx-log-dir="${com.sun.aas.instanceRoot}/logs"/>
      <batch-runtime-configuration data-source-lookup-name="jdbc/__default"/>
      <log-service>
        <module-log-levels/>
      </log-service>
      <java-config/>
      <security-service activate-default-principal-to-role-mapping="true">
        <auth-realm classname="com.sun.enterprise.security.auth.realm.file.FileRealm" name="file">
          <property name="file" value="${com.sun.aas.instanceRoot}/config/keyfile"/>
          <property name="jaas-context" value="fileRealm"/>
        </auth-realm>
        <auth-realm classname="com.sun.enterprise.security.auth.realm.certificate.CertificateRealm" name="certificate"/>
        <jacc-provider name="default" policy-configuration-factory-provider="org.glassfish.exousia.modules.def.DefaultPolicyConfigurationFactory" policy-provider="org.glassfish.exousia.modules.def.DefaultPolicy"/>
      </security-service>

      <http-service>
        <access-log/>
        <virtual-server id="server" network-listeners="http-listener"/>
      </http-service>
      <network-config>
        <protocols>
          <protocol name="http-listener">
            <!-- A connection serves any number of requests, and an upload may take as long as it keeps sending. -->
            <http default-virtual-server="server" max-connections="-1" timeout-seconds="120" request-timeout-seconds="-1" comet-support-enabled="false" websockets-support-enabled="false" http2-enabled="false" trace-enabled="false" xpowered-by="false" server-header="false">
              <file-cache enabled="false"/>
            </http>
          </protocol>
        <!--TLS
          <protocol name="https-listener" security-enabled="true">
            <http default-virtual-server="server" max-connections="-1" timeout-seconds="120" request-timeout-seconds="-1" comet-support-enabled="false" websockets-support-enabled="false" http2-enabled="false" trace-enabled="false" xpowered-by="false" server-header="false">
              <file-cache enabled="false"/>
            </http>
            <ssl classname="org.glassfish.grizzly.config.ssl.JSSEImplementation" key-store="${crossdock.tls.keystore}" key-store-type="PKCS12" key-store-password="${crossdock.tls.password}" trust-store="${crossdock.tls.keystore}" trust-store-type="PKCS12" trust-store-password="${crossdock.tls.password}" cert-nickname="${crossdock.tls.alias}" tls12-enabled="true" tls13-enabled="true"/>
          </protocol>
          -->
        </protocols>
        <network-listeners>
          <network-listener name="http-listener" address="${crossdock.bind}" port="${crossdock.port}" protocol="http-listener" transport="tcp" thread-pool="http-thread-pool"/>
        <!--TLS
          <network-listener name="https-listener" address="${crossdock.tls.bind}" port="${crossdock.tls.port}" protocol="https-listener" transport="tcp" thread-pool="http-thread-pool"/>
          -->
        </network-listeners>
        <transports>
          <transport name="tcp" byte-buffer-type="HEAP"/>
        </transports>
      </network-config>
      <thread-pools>
        <thread-pool name="http-thread-pool" min-thread-pool-size="16" max-thread-pool-size="200" max-queue-size="4096"/>
        <thread-pool name="thread-pool-1" min-thread-pool-size="2" max-thread-pool-size="200"/>
      </thread-pools>
    </config>
  </configs>
  <property name="administrative.domain.name" value="domain1"/>
</domain>
