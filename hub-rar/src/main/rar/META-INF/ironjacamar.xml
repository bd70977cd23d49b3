<?xml version="1.0" encoding="UTF-8"?>
<!-- WildFly starts an adapter only if it has a connection definition. The hub defines its own factory. -->
<ironjacamar>
  <transaction-support>XATransaction</transaction-support>
  <connection-definitions>
    <connection-definition class-name="org.apache.activemq.artemis.ra.ActiveMQRAManagedConnectionFactory" jndi-name="java:/jms/crossdock-unused"/>
  </connection-definitions>
</ironjacamar>
