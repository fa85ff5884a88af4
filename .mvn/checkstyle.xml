<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength">
    <property name="max" value="400"/>
  </module>
  <module name="SuppressionSingleFilter">
    <!-- The guide's examples are read whole, and have to fit a screen. -->
    <property name="checks" value="AvoidStarImport"/>
    <property name="files" value="[\\/]example[\\/]"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="OneTopLevelClass"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ConstantName"/>
    <module name="MethodLength">
      <property name="max" value="50"/>
    </module>

    <!-- The racing specification's limits, held for the rules of every game. -->
    <module name="MethodLength">
      <property name="id" value="rules"/>
      <property name="max" value="15"/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="rules"/>
      <property name="query" value="//SLIST[count(ancestor::LITERAL_IF | ancestor::LITERAL_FOR
          | ancestor::LITERAL_WHILE | ancestor::LITERAL_DO | ancestor::LITERAL_SWITCH | ancestor::LITERAL_TRY) > 2]"/>
      <message key="matchxpath.match" value="Blocks nest at most two deep in a game''s rules."/>
    </module>
    <module name="SuppressionXpathSingleFilter">
      <property name="id" value="rules"/>
      <property name="files" value="^(?!.*[\\/]main[\\/]java[\\/]dev[\\/]rollbook[\\/]games[\\/]\w+[\\/]rules[\\/])"/>
    </module>
  </module>
</module>
