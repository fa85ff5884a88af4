package dev.rollbook.doors.web.tomcat;

import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.connector.CoyoteAdapter;
import org.apache.coyote.ActionCode;
import org.apache.coyote.Request;
import org.apache.coyote.Response;

/** Closes a connection whose request was answered with its body unread. Tomcat would keep a thread waiting for it. */
final class HangingUp extends CoyoteAdapter {

    HangingUp(Connector connector) {
        super(connector);
    }

    @Override
    public void service(Request request, Response response) throws Exception {
        super.service(request, response);
        if (hasBody(request) && !request.isFinished() && !isPaused(request)) {
            request.action(ActionCode.DISABLE_SWALLOW_INPUT, null);
        }
    }

    private static boolean hasBody(Request request) {
        return request.getHeader("Transfer-Encoding") != null || request.getHeader("Content-Length") != null;
    }

    private static boolean isPaused(Request request) {
        AtomicBoolean started = new AtomicBoolean();
        request.action(ActionCode.ASYNC_IS_ASYNC, started);
        return started.get();
    }
}
