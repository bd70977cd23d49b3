package io.crossdock.platform;

import jakarta.transaction.TransactionManager;
import jakarta.transaction.UserTransaction;
import java.util.List;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import org.hibernate.engine.transaction.jta.platform.internal.AbstractJtaPlatform;

/** Finds the transaction manager, whose name no standard fixes, for Hibernate and for {@link Transactions}. */
public class ServerJta extends AbstractJtaPlatform {
    private static final long serialVersionUID = 1L;

    @SuppressWarnings("BanJNDI") // The names are constants.
    static TransactionManager find() {
        IllegalStateException failure = new IllegalStateException("This server's transaction manager is not known");
        for (String name : List.of("java:appserver/TransactionManager", "java:jboss/TransactionManager")) {
            try {
                return InitialContext.doLookup(name);
            } catch (NamingException e) {
                failure.addSuppressed(e);
            }
        }
        throw failure;
    }

    @Override
    protected TransactionManager locateTransactionManager() {
        return find();
    }

    @Override
    protected UserTransaction locateUserTransaction() {
        return (UserTransaction) jndiService().locate("java:comp/UserTransaction");
    }
}
