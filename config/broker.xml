<?xml version="1.0" encoding="UTF-8"?>
<!-- The broker's configuration, embedded or external. Permissions are in HubSecurity, not here. -->
<configuration xmlns="urn:activemq">
  <core xmlns="urn:activemq:core">
    <name>crossdock</name>
    <jmx-management-enabled>false</jmx-management-enabled>

    <acceptors>
      <acceptor name="clients">tcp://${HUB_BROKER_BIND:127.0.0.1}:${HUB_BROKER_PORT:61616}?protocols=CORE,AMQP,STOMP</acceptor>
    </acceptors>

    <!-- Of two brokers on one journal, whichever holds its lock serves, and the other waits as its backup. -->
    <ha-policy>
      <shared-store>
        <primary>
          <failover-on-shutdown>true</failover-on-shutdown>
        </primary>
      </shared-store>
    </ha-policy>

    <remoting-incoming-interceptors>
      <class-name>io.crossdock.broker.StompDefaults</class-name>
    </remoting-incoming-interceptors>
    <broker-plugins>
      <broker-plugin class-name="io.crossdock.broker.SenderPlugin"/>
    </broker-plugins>
    <!-- HubSecurity has its own cache. Artemis's would lend one key's rights to the other keys of its account. -->
    <authentication-cache-size>0</authentication-cache-size>
    <authorization-cache-size>0</authorization-cache-size>
    <wildcard-addresses>
      <routing-enabled>false</routing-enabled>
    </wildcard-addresses>

    <persistence-enabled>true</persistence-enabled>
    <journal-type>NIO</journal-type>
    <journal-datasync>true</journal-datasync>
    <journal-sync-transactional>true</journal-sync-transactional>
    <journal-sync-non-transactional>true</journal-sync-non-transactional>
    <!-- Nanoseconds that a write waits for others to share its sync. -->
    <journal-buffer-timeout>100000</journal-buffer-timeout>
    <journal-pool-files>10</journal-pool-files>

    <!-- Past this much heap in all queues together, messages go to page files. -->
    <global-max-size>192M</global-max-size>
    <min-disk-free>100M</min-disk-free>

    <addresses>
      <address name="hub.notifications">
        <anycast>
          <queue name="hub.notifications"/>
        </anycast>
      </address>
      <address name="hub.publications">
        <anycast>
          <queue name="hub.publications" exclusive="true"/>
        </anycast>
      </address>
      <!-- One waiting wake-up per subscription is enough, and the sweeper repeats those that a restart loses. -->
      <address name="hub.work">
        <anycast>
          <queue name="hub.work" last-value-key="subscription">
            <durable>false</durable>
          </queue>
        </anycast>
      </address>
    </addresses>

    <address-settings>
      <address-setting match="#">
        <default-address-routing-type>ANYCAST</default-address-routing-type>
        <default-queue-routing-type>ANYCAST</default-queue-routing-type>
        <auto-create-addresses>false</auto-create-addresses>
        <auto-create-queues>false</auto-create-queues>
        <auto-delete-addresses>false</auto-delete-addresses>
        <auto-delete-queues>false</auto-delete-queues>
        <address-full-policy>PAGE</address-full-policy>
        <max-size-bytes>32M</max-size-bytes>
        <page-size-bytes>2M</page-size-bytes>
        <max-delivery-attempts>-1</max-delivery-attempts>
        <redelivery-delay>200</redelivery-delay>
        <redelivery-delay-multiplier>2</redelivery-delay-multiplier>
        <max-redelivery-delay>5000</max-redelivery-delay>
      </address-setting>
      <address-setting match="account.#">
        <auto-create-addresses>true</auto-create-addresses>
        <auto-create-queues>true</auto-create-queues>
        <!-- A queue that nobody reads must not fill the disk for all accounts. -->
        <page-limit-bytes>1G</page-limit-bytes>
        <page-full-policy>FAIL</page-full-policy>
      </address-setting>
      <address-setting match="hub.#">
        <max-size-bytes>96M</max-size-bytes>
        <no-expiry>true</no-expiry>
        <!-- Duplicate ids are shared by all senders, so one account could suppress another's message. -->
        <id-cache-size>0</id-cache-size>
      </address-setting>
      <!-- A delayed message would be overtaken by the next. -->
      <address-setting match="hub.publications">
        <redelivery-delay>0</redelivery-delay>
      </address-setting>
    </address-settings>
  </core>
</configuration>
