<configuration>
  <!-- Many tests provoke failures, and their stack traces would bury the results. -->
  <root level="OFF"/>
</configuration>
