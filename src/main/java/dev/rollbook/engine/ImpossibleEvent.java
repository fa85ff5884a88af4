package dev.rollbook.engine;

/** An event that no rules could have produced in the state before it: the record is damaged. */
public final class ImpossibleEvent extends IllegalStateException {

    public ImpossibleEvent(Object event) {
        super(event.getClass().getSimpleName() + " cannot happen here");
    }
}
