// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

/** Gives each type of object in the table its class. */
final class ObjectTypes {
    private ObjectTypes() {}

    static Object wrap(String type, long handle) {
        return switch (type) {
            case "Factor" -> new Factor(handle);
            case "Figure" -> new Figure(handle);
            case "Generator" -> new Generator(handle);
            case "LibSvmStream" -> new LibSvmStream(handle);
            case "Window" -> new Window(handle);
            default -> throw new IllegalStateException("the jar has no class for a " + type);
        };
    }
}
