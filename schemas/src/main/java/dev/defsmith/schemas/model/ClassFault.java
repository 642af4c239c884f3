package dev.defsmith.schemas.model;

/** Why a class cannot be bound. */
public final class ClassFault extends Exception {
  private final String problem;
  private final String help;

  ClassFault(String problem, String help) {
    super(problem, null, false, false);
    this.problem = problem;
    this.help = help;
  }

  public String problem() {
    return problem;
  }

  public String help() {
    return help;
  }

  ClassFault in(String subject) {
    return new ClassFault(subject + " " + problem, help);
  }
}
