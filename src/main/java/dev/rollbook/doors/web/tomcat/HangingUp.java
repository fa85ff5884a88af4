package dev.rollbook.doors.web.tomcat;

import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.coyote.ActionCode;
import org.apache.coyote.Adapter;
import org.apache.coyote.Request;
import org.apache.coyote.Response;
import org.apache.tomcat.util.net.SocketEvent;

/** Closes a connection whose request was answered with its body unread. Tomcat would keep a thread waiting for it. */
record HangingUp(Adapter servlets) implements Adapter {

    @Override
    public void service(Request request, Response response) throws Exception {
        servlets.service(request, response);
        hangUpIfUnread(request);
    }

    @Override
    public boolean asyncDispatch(Request request, Response response, SocketEvent event) throws Exception {
        return servlets.asyncDispatch(request, response, event);
    }

    @Override
    public boolean prepare(Request request, Response response) throws Exception {
        return servlets.prepare(request, response);
    }

    @Override
    public void log(Request request, Response response, long time) {
        servlets.log(request, response, time);
    }

    @Override
    public void checkRecycled(Request request, Response response) {
        servlets.checkRecycled(request, response);
    }

    @Override
    public String getDomain() {
        return servlets.getDomain();
    }

    private static void hangUpIfUnread(Request request) {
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
