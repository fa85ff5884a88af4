package dev.rollbook.doors.web.admin;

import dev.rollbook.doors.webhooks.Deliveries;
import dev.rollbook.doors.webhooks.Receivers;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;

@Controller
class WebhookPage {
    private final Receivers receivers;
    private final Deliveries deliveries;

    WebhookPage(Receivers receivers, Deliveries deliveries) {
        this.receivers = receivers;
        this.deliveries = deliveries;
    }

    @GetMapping("/admin/webhooks")
    String webhooks(Model model) {
        model.addAttribute("webhooks", receivers.list()).addAttribute("events", deliveries.events());
        return "admin/webhooks";
    }
}
