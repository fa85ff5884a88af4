package dev.rollbook.proof.audit;

import dev.rollbook.engine.Failure;

/** Work that needs a sound record met a flawed one. */
public final class AuditFailure extends Failure {

    private final transient Flaw flaw;

    public AuditFailure(Flaw flaw) {
        super(flaw.finding().reason(), null);
        this.flaw = flaw;
    }

    public Flaw flaw() {
        return flaw;
    }
}
