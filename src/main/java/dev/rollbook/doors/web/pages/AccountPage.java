package dev.rollbook.doors.web.pages;

import dev.rollbook.doors.web.api.AccountApi;
import dev.rollbook.doors.web.api.Paging;
import dev.rollbook.doors.web.http.Caller;
import dev.rollbook.doors.web.http.SignInCookies;
import dev.rollbook.members.Enrolment;
import dev.rollbook.members.Tokens;
import dev.rollbook.record.journal.Player;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;

/** Where a visitor signs in, registers and looks after their account. Its buttons call the API. */
@Controller
class AccountPage {
    private final Enrolment enrolment;
    private final AccountApi api;
    private final Tokens tokens;
    private final SignInCookies cookies;

    AccountPage(Enrolment enrolment, AccountApi api, Tokens tokens, SignInCookies cookies) {
        this.enrolment = enrolment;
        this.api = api;
        this.tokens = tokens;
        this.cookies = cookies;
    }

    @GetMapping("/account")
    String account(Caller caller, Paging paging, HttpServletRequest request, Model model) {
        Player player = caller.player();
        if (player != null) {
            model.addAttribute("tokens", api.myTokens(player, paging));
            model.addAttribute("onlyToken", tokens.isOnlyWayIn(caller.asPlayerToken()));
        }
        model.addAttribute("registration", enrolment.mode().id())
                .addAttribute("guestAside", cookies.guestAside(request).orElse(null));
        return "account";
    }
}
