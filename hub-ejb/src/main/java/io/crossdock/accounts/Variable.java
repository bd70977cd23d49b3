package io.crossdock.accounts;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;

@Entity
class Variable {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    @Column(name = "account_id")
    long accountId;

    String key;
    byte[] value;

    @Column(name = "protected")
    boolean secret;

    protected Variable() {}

    Variable(long accountId, String key) {
        this.accountId = accountId;
        this.key = key;
        this.value = new byte[0];
    }
}
